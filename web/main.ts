// The browser edition: the desktop's renderer, with a host that lives in the page. The order matters.
import '../renderer/noEval';
import './host';
import '../renderer/main';
