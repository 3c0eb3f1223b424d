id: claude
name: { en: "Claude", zh-CN: "Claude" }
order: 5
main: true
checked: 2026-12-25
export:
  steps:
    - en: "In Claude, choose your initials, then Settings, then Privacy."
      zh-CN: "在 Claude 中点击你的姓名缩写，进入“设置”，再进入“隐私”。"
    - en: "Choose Export data."
      zh-CN: "点击“导出数据”。"
    - en: "Follow the link in the email while signed in. If it gives a small list of links, download conversations, memories and projects from it."
      zh-CN: "在登录状态下打开邮件中的链接。如果得到的是一份链接清单，请从中下载 conversations、memories 和 projects。"
    - en: "Drop all the downloaded files on this window."
      zh-CN: "把下载的所有文件拖到本窗口。"
  wait:
    en: "Usually soon. The link works for 24 hours."
    zh-CN: "通常很快。链接 24 小时内有效。"
  link: https://claude.ai/settings
routes:
  - id: claude
    kind: import
    title:
      en: "Import memory"
      zh-CN: "导入记忆"
    steps:
      - en: "In Claude, open Settings, then Your Claude. In older layouts: Memory or Capabilities."
        zh-CN: "在 Claude 中打开“设置”，进入“Your Claude”。旧版界面中是“Memory”或“Capabilities”。"
      - en: "Choose Start import and paste the text."
        zh-CN: "点击“Start import”并粘贴文字。"
      - en: "Choose Add to memory."
        zh-CN: "点击“Add to memory”。"
    note:
      en: "Claude rewrites what it imports, favours work topics, and may take a day to show it."
      zh-CN: "Claude 会改写导入的内容，偏重工作话题，最长可能一天后才显示。"
    link: https://claude.ai/settings
    # The vendor states no limit; this is a cautious one.
    limit: 9500
    max_parts: 2
  - id: claude-chat
    kind: chat
    title:
      en: "Paste into a chat"
      zh-CN: "粘贴到对话"
    steps:
      - en: "Open Claude and start a new chat."
        zh-CN: "打开 Claude，新建一个对话。"
      - en: "Paste the text and send it."
        zh-CN: "粘贴文字并发送。"
      - en: "Read the answer to see what it kept."
        zh-CN: "看看它的回答，确认记住了哪些内容。"
    link: https://claude.ai/
    # The vendor states no limit; this is a cautious one.
    limit: 4000
    max_parts: 3
