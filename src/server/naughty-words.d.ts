declare module 'naughty-words' {
  const listsByLanguage: Readonly<Record<string, readonly string[]>>;
  export default listsByLanguage;
}
