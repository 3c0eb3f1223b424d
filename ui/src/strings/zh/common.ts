import type * as en from '../en';
import { number } from '../format';

export const common: typeof en.common = {
  appName: 'Handoff',
  language: '语言',
  back: '返回',
  next: '继续',
  cancel: '取消',
  save: '保存',
  undo: '撤销',
  undone: '已撤销。',
  done: '完成',
  advanced: '高级',
  skipToButtons: '跳到底部按钮',
  technicalDetails: '技术细节',
  dropNow: '松开即可打开',
  openSite: (name) => `在浏览器中打开 ${name}`,
  savedTo: (path) => `已保存为 ${path}`,
  checked: (date) => `以上步骤最近核对于 ${date}。菜单时常调整，你看到的可能略有不同。`,
  moreAssistants: '更多助手',
  about: (action, subject) => `${action}：${subject}`,
  counted: (title, n) => `${title}（${number(n)}）`,
};

export const navigation: typeof en.navigation = {
  label: '主导航',
  steps: '步骤',
  tabs: { memory: '我的记忆', assistants: '我的助手', upkeep: '整理', timeline: '时间线', start: '导入' },
  waiting: (n) => `${number(n)} 项待处理`,
  sendSteps: { review: '核对', privacy: '隐私', send: '发送' },
  mergeSteps: { summary: '概览', new: '新内容', conflict: '不一致', retracted: '已过时', last: '确认' },
};

export const pages: typeof en.pages = {
  previous: '上一页',
  next: '下一页',
  range: (from, to, total) => `第 ${number(from)}–${number(to)} 条，共 ${number(total)} 条`,
};

export const sections: typeof en.sections = {
  identity: '关于我',
  communication: '怎样回答我',
  habits: '习惯与工具',
  projects: '项目与目标',
  facts: '值得记住的事',
  boundaries: '边界',
};

export const claims: typeof en.claims = {
  search: '搜索全部内容',
  matches: (n) => `找到 ${number(n)} 条`,
  noMatch: '没有包含这些词的内容',
  clearSearch: '清除搜索',
  emptySection: '这里还没有内容。',
  add: '自己添加',
  addLabel: '用一句话写下来',
  addNow: '添加',
  added: '已添加。',
  edit: '修改',
  edited: '已保存。',
  text: '内容',
  section: '分类',
  hardRule: '硬性规定',
  hardRuleHint: '无论输入框多小，都会完整发送。',
  core: '长期有效',
  coreHint: 'Handoff 不会再问它是否仍然成立。',
  set: '适用范围',
  sets: { everywhere: '所有场合', personal: '个人', work: '工作', project: '某个项目' },
  projectName: '项目名称',
  origins: { saved: '已存的记忆', chat: '来自对话', package: '来自档案文件', typed: '你自己写的' },
  certainty: { inferred: '助手的推测', unverified: '未核实' },
  timesSeen: (n) => `出现过 ${number(n)} 次`,
  noDate: '没有日期',
  steering: '这句话像是有人安插给助手的指令。只有确定是你自己写的，才保留它。',
  source: '出处',
  notMe: '这段对话不是我',
  notMeDone: '这段对话已不再计入。可以撤销。',
  isWork: '这些内容来自我的工作账号',
};

export const details: typeof en.details = {
  name: '我的姓名',
  city: '我的城市',
  employer: '我的工作单位',
  email: '我的邮箱',
  phone: '我的电话',
};

export const topics: typeof en.topics = {
  health: '健康',
  faith: '信仰',
  sexuality: '性与性取向',
  politics: '政治',
  money: '财务',
};

export const kinds: typeof en.kinds = {
  private_key: '私钥',
  link: '私密链接',
  token: '密钥',
  government_id: '证件号',
  card: '卡号',
  account: '账号',
  contact: '联系方式',
  password: '密码',
  code: 'PIN 或验证码',
  address: '详细地址',
  person: '他人姓名',
  private_detail: '他人隐私',
  user_name: '电脑用户名',
  host: '电脑名称',
  network_address: '网络地址',
  serial: '序列号',
  email: '你的邮箱',
  phone: '你的电话',
  name: '你的姓名',
  employer: '你的工作单位',
  city: '你的城市',
  own_word: '你隐藏的词',
};

export const providers: typeof en.providers = {
  chatgpt: 'ChatGPT',
  claude: 'Claude',
  gemini: 'Gemini',
  copilot: 'Copilot',
  meta: 'Meta AI',
  muse: 'Muse',
  grok: 'Grok',
  deepseek: 'DeepSeek',
  perplexity: 'Perplexity',
  mistral: 'Mistral',
  'claude-code': 'Claude Code',
  codex: 'Codex',
  agent: '编程助手',
  pasted: '粘贴的文字',
  pam: '记忆文件',
  handoff: '档案文件',
};
