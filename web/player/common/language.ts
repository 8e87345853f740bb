export type InterfaceLanguage = "en" | "ja";

function primary(language: string): string {
  return language.toLowerCase().split(/[-_]/)[0];
}

export function interfaceFor(language: string | undefined): InterfaceLanguage {
  return language && primary(language) === "ja" ? "ja" : "en";
}

/** The one that the browser's user prefers, if any. */
export function preferredOf(languages: readonly string[]): string | undefined {
  for (const wanted of navigator.languages) {
    const found =
      languages.find((it) => it.toLowerCase() === wanted.toLowerCase()) ??
      languages.find((it) => primary(it) === primary(wanted));
    if (found) return found;
  }
  return undefined;
}

/** As its own speakers write it. */
export function languageName(language: string): string {
  try {
    return new Intl.DisplayNames([language], { type: "language" }).of(language) ?? language;
  } catch {
    return language; // A locale file may have any name.
  }
}

/** Sources do not declare their language. Japanese is told by its kana, since fonts and line breaks depend on it. */
export function isJapanese(text: string): boolean {
  return /[\p{Script=Hiragana}\p{Script=Katakana}]/u.test(text);
}
