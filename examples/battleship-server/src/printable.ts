/** Text from the server, with nothing that a terminal would obey. */
export const printable = (text: string) => text.replace(/(?!\n)\p{Cc}/gu, "\ufffd");
