// The browser edition: the desktop's renderer, with a host that lives in the page. The order matters.
import '../renderer/kit/noEval';
import './host';
import '../renderer/main';
