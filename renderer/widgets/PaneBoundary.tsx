import { Component, type ReactNode } from 'react';
import { messageOf } from '../../shared/errors';

interface Props {
  name: string;
  children: ReactNode;
}

/** Keeps an error in one pane from taking the others, and Save, with it. */
export class PaneBoundary extends Component<Props, { failure: string | null }> {
  override state: { failure: string | null } = { failure: null };

  static getDerivedStateFromError(error: unknown): { failure: string } {
    return { failure: messageOf(error) };
  }

  override render(): ReactNode {
    if (this.state.failure === null) return this.props.children;
    return (
      <div className="empty-state" role="alert">
        <strong>The {this.props.name} stopped working</strong>
        <p>{this.state.failure}</p>
        <p>Your design is unharmed, and the rest of the app still works.</p>
        <button type="button" className="button" onClick={() => this.setState({ failure: null })}>
          Try again
        </button>
      </div>
    );
  }
}
