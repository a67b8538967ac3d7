// Only the component with a `customElement` tag becomes an element. This also puts each one's styles in the script.
export default { compilerOptions: { customElement: true } };
