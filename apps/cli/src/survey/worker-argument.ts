/** No command line can hold a NUL, so only a worker thread is ever given this. */
export const WORKER_ARGUMENT: string = '\0worker';
