import { z } from 'zod';

// Zod would otherwise try to compile its schemas with `new Function`, which the security policy forbids.
z.config({ jitless: true });
