import type * as en from '../en';
import { number } from '../format';

export const formats: typeof en.formats = {
  legend: '保存为其他工具的格式',
  kinds: {
    'handoff1.1': { label: '交接包 1.1', hint: '常规文件，另带编号和你移除的内容。' },
    handoff2: { label: '交接包 2', hint: '供当前版本的 topmind-handoff 技能使用。' },
    transfer: { label: '迁移文本', hint: '带日期的清单，用于“导入记忆”输入框。' },
    pam: { label: 'Portable AI Memory', hint: '一个文件：memory-store.json。' },
    mem: { label: 'Portable Memory', hint: '一个以 .mem 结尾的文件夹。' },
  },
  deletions: '也会写入文件，并标为不再成立',
  save: '以这种格式保存…',
};

export const agent: typeof en.agent = {
  title: '把记忆交给编程智能体',
  lead: 'Handoff 只改动每个文件里它自己标记的区块。你在区块里的修改会保留。',
  heading: '编程智能体',
  hint: '把你的记忆写入 Claude Code、Codex 等会读取的文件。',
  open: '设置编程智能体',
  update: '更新它的文件',
  which: '哪个智能体？',
  chooseFolder: '选择文件夹…',
  needsFolder: '请选择智能体工作所在的文件夹。',
  project: (name) => `这是项目 ${name} 的文件夹，因此包含该项目的内容。`,
  caution: '这些文件描述的是你。请通读改动，不要把它们放进共享的仓库。',
  handEdits: (n) => `你在这些文件里做了 ${number(n)} 处修改，记忆里还没有。`,
  mergeEdits: '查看我的修改',
  newFile: '新建',
  changed: '有改动',
  unchanged: '已是最新',
  write: '写入',
  written: '已写入。',
};

export const persona: typeof en.persona = {
  open: '角色与经验',
  title: (name) => `${name} 的角色`,
  lead: '这里描述的是助手，不是你。它与你的档案分开提供，不会混入其中。',
  fields: { name: '名字', nature: '本质', vibe: '气质', emoji: '表情' },
  saved: '已保存。',
  readFile: '读取 SOUL.md 或角色文件…',
  readFolder: '读取智能体的文件夹…',
  offerTitle: '要保存哪些内容？',
  offerLead: '只保存勾选的内容。',
  nothingNew: '这些文件里的内容都已经有了。',
  was: (value) => `现在：${value}`,
  newRecords: (n) => `它的记录里的 ${number(n)} 条新内容`,
  inRecords: '这些记录里的经验和错误',
  take: '保存这些',
  copy: '复制角色',
  copied: '已复制。',
  writeBack: '写入文件…',
  previewTitle: '检查改动',
  noBrief: (records, projects) =>
    `目前有 ${number(projects)} 个项目的 ${number(records)} 条记录。满三个项目，且有 50 条记录或三种反复出现的错误后，才会生成简报。`,
  lessons: '随档案一起提供的经验',
  errors: '反复出现的错误',
  recurring: (text, times) => `${text}（×${number(times)}）`,
};
