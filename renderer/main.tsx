import './kit/noEval';
import '@fontsource-variable/inter';
import './kit/styles/tokens.css';
import './kit/styles/base.css';
import './kit/styles/controls.css';
import { createRoot } from 'react-dom/client';
import { App } from './shell/App';
import { start } from './shell/start';

start();
createRoot(document.getElementById('root') as HTMLElement).render(<App />);
