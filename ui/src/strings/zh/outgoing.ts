import type * as en from '../en';
import { number } from '../format';

export const privacy: typeof en.privacy = {
  title: '看看隐藏了什么',
  lead: (n) =>
    n > 0
      ? `我们隐藏了 ${number(n)} 处信息，但可能有遗漏。粘贴之前请把档案通读一遍。`
      : '我们没有发现需要隐藏的信息，但可能有遗漏。粘贴之前请把档案通读一遍。',
  lessCovered: '部分内容所用的语言，Handoff 识别得不够全面，请格外仔细地阅读。',
  hidden: '已隐藏或模糊处理',
  nothingHidden: '这些内容中没有被隐藏的信息。',
  before: '原文：',
  heldOut: '整条不发出',
  heldReasons: { meaningless: '隐藏信息后所剩无几', topic: '所属话题已关闭' },
  needs: (switches) => `想保留请打开：${switches}`,
  details: '要包含你的个人信息吗？',
  detailsHint: '除非你打开，否则不会发出。',
  topics: '要包含敏感话题吗？',
  topicsHint: '关闭后，相关内容不会发出。',
  topicNotes: '涉及敏感话题的内容',
  words: '其他要隐藏的词',
  word: '名称或词语',
  hide: '隐藏',
  unhide: '不再隐藏',
  suggestions: '内容中提到了：',
  extensions: '来自其他工具的附加内容',
  secrets: '你曾经粘贴过的机密',
  secretsHint: '查找范围是全部对话，不只是档案。结果不会保存。',
  secretsLooking: '正在查找…',
  secretsAdvice: '原助手所属的公司已经拿到过这些信息。仍在使用的，请尽快更换。',
  noSecrets: '没有发现，但可能有遗漏。',
  outgoing: (n) => `将发出 ${number(n)} 条`,
  confirm: '我已检查过',
};

export const destination: typeof en.destination = {
  title: '档案要交给谁？',
  lead: '每个助手的接收方式略有不同。之后还可以回来交给别的助手。',
  notStored: '档案没能保存在 Handoff 中，但你仍然可以复制。',
  later: '暂时不用',
  saveFile: '保存为文件',
};

export const deliver: typeof en.deliver = {
  title: (name) => `把档案交给 ${name}`,
  genericTitle: '把档案交给其他助手',
  route: '粘贴到哪里',
  missingHere: '你所在的地区可能不提供',
  steps: '操作步骤',
  knows: '它已经了解你了吗？',
  fresh: '它还不了解我',
  compare: '它已经了解我',
  compareHint: '会请它逐条对照，有出入时先问你。',
  withExtensions: '包含来自其他工具的附加内容',
  preview: '将要复制的全部文字',
  parts: '一次粘贴不下，因此分成几部分。',
  part: (n) => `第 ${number(n)} 部分`,
  size: (used, limit) => (limit ? `${number(used)} / ${number(limit)} 个字符` : `${number(used)} 个字符`),
  leftOut: '放不下的内容',
  leftOutHint: '边界和硬性规定总会完整发出。保存为文件则包含全部内容。',
  copy: '复制我的档案',
  copyPart: (n, total) => `复制第 ${number(n)} 部分（共 ${number(total)} 部分）`,
  copyAgain: '再复制一次',
  nextPart: (n) => `继续第 ${number(n)} 部分`,
  copied: '已复制。请在关闭 Handoff 之前粘贴。',
  sharing: '粘贴后，助手所属的公司就会得到这些文字。',
  finish: '完成',
};

export const receipt: typeof en.receipt = {
  title: '档案已准备好',
  lead: (hidden) => `它包含以下内容，其中隐藏了 ${number(hidden)} 处隐私信息。`,
  unverified: '标记为未核实',
  since: (date) => (date ? `与上一份档案（${date}）相比` : '与上一份档案相比'),
  unchanged: '没有变化。',
  added: '新增',
  updated: '修改',
  removed: '移除',
  warningTitle: '请自己保管好',
  warning: '谁拿到这些文字，谁就有了你的画像。只交给你自己的助手，不要发到任何公开的地方。',
  original: '原始导出文件仍在这台电脑上，其中没有任何隐藏处理。不再需要时请删除。',
  another: '再交给另一个助手',
};
