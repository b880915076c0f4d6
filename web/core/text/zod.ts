import { z } from 'zod';

// Otherwise it compiles its parsers with `Function`, which the content security policy forbids.
z.config({ jitless: true });

export { z };
