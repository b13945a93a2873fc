declare module '*&lettering' {
  const base64: string;
  export default base64;
}
