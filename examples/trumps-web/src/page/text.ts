/** Cuts text to a number of code points. A field's own `maxLength` would count an emoji twice. */
export const clip = (text: string, length: number) => [...text].slice(0, length).join("");

/** A field's input handler. It takes as much of what is typed or pasted as a theme could hold. */
export function typing(limit: number, take: (text: string) => void) {
  return ({ currentTarget: field }: { currentTarget: HTMLInputElement }) => {
    const text = clip(
      field.value.replace(/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu, ""),
      limit,
    );
    take((field.value = text));
  };
}

export const showsSomething = (text: string) =>
  /[^\s\p{C}\p{Default_Ignorable_Code_Point}]/u.test(text);

/** Stored keys are made with it, so it never changes. */
export const hashOf = (text: string) =>
  [...text].reduce((sum, letter) => (Math.imul(sum, 31) + letter.charCodeAt(0)) >>> 0, 0);
