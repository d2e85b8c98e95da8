import './kit/noEval';
import '@fontsource-variable/inter';
// Shared styles come first, so that a feature's own rule wins a tie with them.
import './kit/styles/tokens.css';
import './kit/styles/base.css';
import './kit/styles/controls.css';
import './kit/styles/panels.css';
import './view/controls/transport.css';
import './view/viewport/overlays.css';
import { createRoot } from 'react-dom/client';
import { App } from './shell/App';
import { start } from './shell/start';

start();
createRoot(document.getElementById('root') as HTMLElement).render(<App />);
