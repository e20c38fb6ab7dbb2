export async function checkBackend(
  _url: string,
  _options: { token?: string; order?: string; write?: boolean },
): Promise<void> {}
