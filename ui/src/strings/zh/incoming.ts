import type * as en from '../en';
import { number } from '../format';

export const start: typeof en.start = {
  title: '把助手对你的了解一起带走',
  lead: '从过去的对话中整理出一份简短的档案，核对之后，粘贴给你的下一个助手。',
  moreTitle: '导入新的内容',
  moreLead: '可以是更新的导出文件、档案文件或助手的回答。改动之前，你会先看到有哪些变化。',
  dropTitle: '把导出文件拖到这里',
  dropHint: '来自 ChatGPT、Claude、Gemini、Copilot 或 Meta AI 的文件，下载后无需解压。',
  chooseFile: '选择文件',
  chooseFolder: '选择文件夹',
  askTitle: '或者问问原来的助手',
  askHint: '不用等待下载：向它提一个问题，再把它的回答粘贴过来。',
  paste: '粘贴文字',
  noExport: '我还没有导出文件',
  sample: '用虚构人物试一试',
  offline: 'Handoff 只在这台电脑上运行，无需账号，也从不联网。',
  draft: '你有一次核对还没做完。',
  resume: '接着上次继续',
};

export const guide: typeof en.guide = {
  titleFor: (name) => `从 ${name} 获取导出文件`,
  lead: '导出文件是助手所属公司发给你的对话副本。Handoff 会据此整理出档案，对话本身不会搬过去。',
  which: '你原来用的是哪个助手？',
  wait: '需要多久',
  soon: '如果收到的是链接，最好当天就下载。',
  noWaitTitle: '不想等？',
  ask: '问问原来的助手',
  questions: '回答五个问题',
};

export const ask: typeof en.ask = {
  title: '问问原来的助手',
  lead: '如果手头已有它保存的记忆或你的自定义指令，直接粘贴到第二个框里即可。',
  first: '把这个问题发给它',
  copy: '复制问题',
  copied: '已复制。请粘贴到与助手的对话中。',
  second: '把它的回答粘贴到这里',
  read: '读取这段文字',
};

export const questions: typeof en.questions = {
  title: '从五个问题开始',
  lead: '请用简短、完整的句子回答，每行一句。不想答的可以跳过。',
  asked: {
    identity: { question: '你是做什么的，关心些什么？', example: '我是音乐老师，喜欢徒步。' },
    communication: { question: '你喜欢怎样的回答？', example: '回答简短些，不用夸我。' },
    habits: { question: '你经常需要哪方面的帮助？', example: '我每周日安排一周的菜单。' },
    projects: { question: '你正在为什么目标努力？', example: '我在学意大利语，准备五月去旅行。' },
    boundaries: { question: '助手绝不能做什么？', example: '没问过我，绝不要替我发消息。' },
  },
  example: (text) => `例如：${text}`,
};

export const reading: typeof en.reading = {
  title: '正在读取…',
  lead: '你的文件只会被读取，不会被改动。',
  stages: {
    reading: '正在打开对话',
    finding: '正在寻找关于你的要点',
    hiding: '正在隐藏隐私信息',
    comparing: '正在查找重复和变化',
  },
  conversations: (n) => `已读 ${number(n)} 段对话`,
  early: '目前找到的已存记忆',
};

export const found: typeof en.found = {
  conversations: (n) => `${number(n)} 段对话`,
  saved: (n) => `${number(n)} 条已存记忆`,
  documents: (n) => `${number(n)} 份档案文件`,
  span: (from, to) => (from === to ? from : `${from}至${to}`),
  skipped: (n) => `跳过了 ${number(n)} 项`,
  reasons: {
    not_to_remember: '标记为不要记住的对话',
    empty: '没有你发言的对话',
    damaged: '已损坏的记录',
    too_large: '过大而无法读取的记录',
    too_deep: '结构过于复杂的记录',
    unknown_content: 'Handoff 不认识的内容',
    not_a_prompt: '不是你所发消息的记录',
    duplicate: '重复的消息',
  },
  readBackTo: (date) => `已读完最可能与你有关的对话，最早到${date}。`,
  readOn: '再读一些对话',
  readingOn: '正在读更多对话…',
  waiting: (n) => `显示新找到的 ${number(n)} 条`,
  shown: '已排在各列表的末尾。',
};

export const review: typeof en.review = {
  title: '勾选符合你情况的内容',
  lead: '只有勾选的内容才会进入档案，不必全部读完。',
  practice: '这是供练习用的虚构人物，这里的内容不会保存。',
  thin: '目前内容还不多。很多导出文件并不包含助手为你保存的记忆。',
  ticked: (kept, total) => `已勾选 ${number(kept)} / ${number(total)}`,
  keepThese: (n) => `勾选这 ${number(n)} 条`,
  leaveThese: (n) => `去掉这 ${number(n)} 条`,
  size: (kept, characters) => `${number(kept)} 条 · ${number(characters)} 个字符`,
  goesAs: (text) => `发出时为“${text}”`,
  heldBack: '不打开开关就不会发出。',
  meaningless: '隐藏隐私信息后所剩无几，因此不会发出。想保留请修改措辞。',
  goesWhole: '按原样发出。',
  include: (what) => `包含${what}`,
  discard: '放弃',
  discardTitle: '放弃这次核对？',
  discardText: '你在这里的勾选和修改会丢失，导出文件保持原样。',
  discardNow: '放弃核对',
  unseenTitle: (n) => `有 ${number(n)} 条已勾选的内容你还没看过`,
  unseenText: '它们在后面几页。Handoff 只会发出给你看过的内容。',
  showUnseen: '给我看看',
  withoutUnseen: '不要它们，继续',
  unseen: '你还没看过的内容',
  backToAll: '返回全部内容',
};
