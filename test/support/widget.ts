/** The widget on `page`, found as a customer or their screen reader would find it. */
export function widgetOn(page) {
  const root = page.locator('xiaoer-chat');
  const button = (name) => root.getByRole('button', { name });
  const box = root.getByRole('textbox', { name: /^(消息|Message)$/ });
  const log = root.getByRole('log');
  return {
    root,
    button,
    box,
    log,
    open: () => button(/联系客服|Chat with us/).click(),
    async say(text) {
      await box.fill(text);
      await box.press('Enter');
    },
    /** Resolves once the stored conversation shows `text`. */
    shows: (text) => log.getByText(text).first().waitFor(),
  };
}

/** Asks for a person, and returns the ticket's number. */
export async function askForPerson(widget) {
  await widget.say('我要人工客服');
  await widget.shows(/T-\d+/);
  return /T-\d+/.exec(await widget.log.innerText())[0];
}
