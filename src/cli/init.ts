export async function init(_folder: string, _options: { language: string }): Promise<void> {}
