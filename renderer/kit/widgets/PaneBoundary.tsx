import { Component, type ReactNode } from 'react';
import { messageOf } from '../../../shared/core';
import './paneBoundary.css';

interface Props {
  name: string;
  /** How the failure is shown: filling the pane, as a strip in the flow, or as a strip over what lies beneath. */
  shape?: 'pane' | 'strip' | 'overlay';
  /** Wraps the failure, for a part that brings its own frame. */
  frame?(failure: ReactNode): ReactNode;
  children: ReactNode;
}

/** Keeps an error in one part of the window from taking the others, and Save, with it. */
export class PaneBoundary extends Component<Props, { failure: string | null }> {
  override state: { failure: string | null } = { failure: null };

  static getDerivedStateFromError(error: unknown): { failure: string } {
    return { failure: messageOf(error) };
  }

  override render(): ReactNode {
    const { name, shape = 'pane', frame, children } = this.props;
    if (this.state.failure === null) return children;
    const failure = (
      <div className={shape === 'pane' ? 'empty-state pane-failure' : `failure-strip ${shape}`} role="alert">
        <strong>The {name} stopped working</strong>
        <p>{this.state.failure}</p>
        {shape === 'pane' && <p>Your design is unharmed, and the rest of the app still works.</p>}
        <button type="button" className="button" onClick={() => this.setState({ failure: null })}>
          Try again
        </button>
      </div>
    );
    return frame ? frame(failure) : failure;
  }
}
