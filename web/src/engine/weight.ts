/** A link that comes to more than this once it is inflated and patched is read in a worker. */
export const MOST_BYTES_READ_HERE = 256 * 1024;
