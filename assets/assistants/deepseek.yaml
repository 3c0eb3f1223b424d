id: deepseek
name: { en: "DeepSeek", zh-CN: "DeepSeek" }
order: 8
checked: 2026-12-25
export:
  steps:
    - en: "In DeepSeek, open Settings and look under Data for Export data."
      zh-CN: "在 DeepSeek 中打开“设置”，在“数据”下找到“导出数据”。"
    - en: "Drop the downloaded file on this window. There is no need to open it."
      zh-CN: "把下载的文件拖到本窗口，无需解压。"
  wait:
    en: "DeepSeek does not say how long it takes."
    zh-CN: "DeepSeek 未说明需要多久。"
  link: https://chat.deepseek.com/
routes:
  - id: deepseek
    kind: chat
    title:
      en: "Paste into a chat"
      zh-CN: "粘贴到对话"
    steps:
      - en: "Open DeepSeek and start a new chat."
        zh-CN: "打开 DeepSeek，新建一个对话。"
      - en: "Paste the text and send it."
        zh-CN: "粘贴文字并发送。"
      - en: "Read the answer to see what it kept."
        zh-CN: "看看它的回答，确认记住了哪些内容。"
    note:
      en: "It may not remember between chats. If so, paste this at the start of each new one."
      zh-CN: "它可能不会跨对话记忆。如果是这样，请在每个新对话开头粘贴一次。"
    link: https://chat.deepseek.com/
    # The vendor states no limit; this is a cautious one.
    limit: 9500
    max_parts: 1
