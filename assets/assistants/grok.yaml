id: grok
name: { en: "Grok", zh-CN: "Grok" }
order: 7
checked: 2026-12-25
export:
  steps:
    - en: "In Grok, open Settings, then Data Controls."
      zh-CN: "在 Grok 中打开“设置”，进入“数据控制”。"
    - en: "Choose Download account data, and follow the link in the email."
      zh-CN: "点击“下载账户数据”，再打开邮件中的链接。"
    - en: "Drop the downloaded file on this window. There is no need to open it."
      zh-CN: "把下载的文件拖到本窗口，无需解压。"
  wait:
    en: "A link comes by email. Grok inside X has a separate export, which Handoff cannot read."
    zh-CN: "链接会通过邮件发来。X 内置的 Grok 另有导出，Handoff 无法读取。"
  link: https://accounts.x.ai/data
routes:
  - id: grok
    kind: instructions
    title:
      en: "Customize Grok"
      zh-CN: "自定义 Grok"
    steps:
      - en: "In Grok, open Settings, then Customize Grok."
        zh-CN: "在 Grok 中打开“设置”，进入“自定义 Grok”。"
      - en: "Paste the text and save it."
        zh-CN: "粘贴文字并保存。"
    note:
      en: "This takes the place of what is in the box now."
      zh-CN: "这会取代框里现有的内容。"
    link: https://grok.com/
    # Reported size of the box.
    limit: 4000
    max_parts: 1
  - id: grok-chat
    kind: chat
    title:
      en: "Paste into a chat"
      zh-CN: "粘贴到对话"
    steps:
      - en: "Open Grok and start a new chat."
        zh-CN: "打开 Grok，新建一个对话。"
      - en: "Paste the text and send it."
        zh-CN: "粘贴文字并发送。"
      - en: "Read the answer to see what it kept."
        zh-CN: "看看它的回答，确认记住了哪些内容。"
    note:
      en: "It may not remember between chats. If so, paste this at the start of each new one."
      zh-CN: "它可能不会跨对话记忆。如果是这样，请在每个新对话开头粘贴一次。"
    link: https://grok.com/
    # The vendor states no limit; this is a cautious one.
    limit: 4000
    max_parts: 3
