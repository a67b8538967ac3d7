// Each page is a folder with an index.html and relative links, which any static host serves from any path.
export const prerender: boolean = true;
export const trailingSlash: string = 'always';
export const ssr: boolean = false;
