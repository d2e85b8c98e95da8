import './noEval';
import '@fontsource-variable/inter';
import './styles/tokens.css';
import './styles/base.css';
import './styles/controls.css';
import { createRoot } from 'react-dom/client';
import { App } from './shell/App';
import { start } from './shell/start';

start();
createRoot(document.getElementById('root') as HTMLElement).render(<App />);
