// It was released at this path.
import '../worker';
