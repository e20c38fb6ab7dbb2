import { createXiaoer } from 'xiaoer';

const xiaoer = await createXiaoer({ shopFolders: ['my-shop'], dataFolder: '.xiaoer' });

const reply = await xiaoer.chat({ user_id: 'user_123', thread_id: 't1', message: 'Where is order A1001?' });
console.log(reply.answer);

await xiaoer.close();
