import type { Limit } from '../../backend/types';
import type * as en from '../en';
import { list, number } from '../format';

const shown = (name: string) => (name ? `“${name}”` : '这段文字');

const limits: Record<Limit, string> = {
  inflation: '解压后的大小',
  entries: '包含的文件数',
  nesting: '嵌套的压缩包层数',
  json_depth: '的嵌套深度',
  record_size: '中单条记录的大小',
  document_size: '的长度',
};

const TAKEOUT = '请在 Google 导出（Takeout）中勾选“我的活动”，并在其中只保留“Gemini 应用”。';

export const errors: typeof en.errors = {
  cancelled: () => '已停止，没有任何改动。',
  file_missing: ({ name }) => `找不到${shown(name)}。如果移动过它，请从新位置重新选择。`,
  file_unreadable: ({ name }) => `无法打开${shown(name)}。请把它复制到“下载”文件夹后再试。`,
  encrypted: ({ name }) => `${shown(name)}有密码保护。请先解压，再把文件夹拖到这里。`,
  past_limit: ({ name, limit }) =>
    `${shown(name)}${limits[limit]}远超正常的导出文件，已停止读取。请使用下载得到的原始文件。`,
  cut_short: ({ name }) => `${shown(name)}不完整，后面的部分无法读取。请重新下载。`,
  links_only: ({ files }) =>
    `Claude 的下载链接清单本身不含对话。请在登录状态下打开其中的链接，再把 ${list(files)} 拖到这里。`,
  parts_missing: ({ files }) => `这份导出缺少以下部分：${list(files)}。请补上，或重新下载。`,
  gems_only: () => `这份下载只有 Gem，没有对话。${TAKEOUT}`,
  other_activity: () => `这份下载来自 Google 的其他产品。${TAKEOUT}`,
  other_people: ({ name }) => `${shown(name)}是与其他人的聊天，因此没有读取。请只导出你与 Meta AI 的对话。`,
  ambiguous_dates: ({ name }) => `${shown(name)}中的日期分不清是日在前还是月在前，已按月在前读取。`,
  empty_file: ({ name }) => (name ? `${shown(name)}是空的。请重新下载。` : '输入框是空的，请先粘贴文字。'),
  no_conversations: ({ name }) => `${shown(name)}里没有你的消息，也没有已存的记忆。请选择全部日期后重新导出。`,
  unrecognised: ({ name }) => `${shown(name)}不是 Handoff 认识的导出文件或记忆清单。请使用助手发给你的原始文件。`,

  unsupported_version: ({ version }) => `这份档案文件的格式（${version}）太新，无法读取。请更新 Handoff 后再打开。`,
  not_a_package: () => '这不是档案文件。请选择由 Handoff 或助手为你保存的档案。',
  package_too_large: ({ megabytes }) => `这个文件超过 ${number(megabytes)} MB，远大于正常的档案。请确认是否选对了。`,
  too_many_claims: ({ claims, megabytes }) =>
    `这里的内容超过 ${number(claims)} 条或 ${number(megabytes)} MB，远多于正常的档案。请确认是否选对了。`,
  damaged_memory: ({ format }) => `这份 ${format} 记忆已损坏或不完整。请重新导出，并完整打开。`,

  library_damaged: () => '保存记忆的文件已损坏，Handoff 没有改动它。',
  library_newer: () => '你的记忆由更新版本的 Handoff 保存，没有被改动。请更新 Handoff 后再打开。',
  disk_full: () => '磁盘已满，没有任何改动。请腾出空间后再试。',
  library_read_only: () => 'Handoff 无法写入自己的文件夹，没有任何改动。请确认你是用自己的账户登录这台电脑的。',
  library_busy: () => '另一个程序正在使用你的记忆，没有任何改动。请稍后再试。',
  changed_elsewhere: () => '你的记忆刚在别处被修改过，因此没有写入。请重新打开这个文件。',
  nothing_to_undo: () => '没有可以撤销的操作。',
  not_a_backup: () => '这不是 Handoff 的备份，或者已经损坏。没有任何改动，请换一份备份。',
  library_failed: () => '无法打开你的记忆，没有任何改动。请关闭 Handoff 后重新打开。',

  not_confirmed: () => '隐私步骤还没有确认，因此没有复制。请返回确认。',
  nothing_open: () => '这项内容已经关闭。请重新导入文件。',
  nothing_to_send: () => '没有可发送的内容。请先勾选或添加一条。',
  unknown_target: () => 'Handoff 已没有这个助手的操作步骤。请以“其他助手”重新添加。',
  no_such_claim: () => '这条内容已不存在，可能在别处被修改了。',
  empty_text: () => '请先写点内容。',
  model_failed: () => 'Handoff 没能读完，没有任何改动。请关闭后再试。',
  not_saved: () => '无法保存到这个位置。请换一个文件夹。',
  file_not_editable: ({ name }) =>
    `${name} 不是纯文本，或其中的“handoff:begin”与“handoff:end”不成对。没有写入任何内容。`,
  preview_outdated: () => '预览之后内容有变化，因此没有写入。请再看一遍。',
  no_folder: () => '请先选择文件夹。',
  not_one_agent: ({ found }) =>
    found === 0
      ? '那里没有角色或记录。请选择 SOUL.md、角色文件或智能体的文件夹。'
      : '那里有多个智能体。请选择其中一个的文件或文件夹。',

  clipboard_refused: () => '没能复制。请再试一次，或自己选中文字后复制。',
  link_not_opened: () => '浏览器没有打开。请自行前往助手的网站。',
  unexpected: () => '操作没有成功。请再试一次；如果仍然不行，请关闭 Handoff 后重新打开。',
};

export const warnings: typeof en.warnings = {
  undated: '文件没有日期，因此视为比你现有的内容都旧。',
  no_boundaries: '文件没有写明助手绝不能做什么。',
  no_frontmatter: '文件缺少开头部分，其余内容已照常读取。',
  later_minor: '文件的格式稍新，Handoff 不认识的部分会原样保留。',
  long: '作为一份档案，这个文件长得不太寻常。',
  invisible_characters: '已移除不可见的字符。',
  html_comments: '已移除隐藏的注释。',
  steering_in_extension: '已从附加内容中移除对助手下指令的句子。',
  checksum_mismatch: '这个文件在生成后被改动过。',
  records_left_out: '部分记录已略过：它们已过时、不允许导出，或类型未知。',
  about_the_assistant: '助手的角色或经验没有导入。请在“我的助手”里从它的卡片读取。',
  open_conflicts: '文件里有尚未裁决的分歧，请逐条选择。',
};

export const damaged: typeof en.damaged = {
  title: '无法打开你的记忆',
  lead: '保存记忆的文件已损坏。无论你怎么选，这个文件都会另行保留，不会被覆盖。',
  fromCopy: '恢复最近一份完好的副本',
  fromCopyHint: 'Handoff 留有一份副本，其中可能缺少你最近的改动。',
  afresh: '从空白记忆开始',
  afreshHint: '你可以从头开始，再恢复自己的备份或重新导入。',
};
