id: mistral
name: { en: "Mistral", zh-CN: "Mistral" }
order: 10
checked: 2026-12-25
export:
  steps:
    - en: "Go to the export page of your Mistral account and start an export."
      zh-CN: "打开 Mistral 账户的导出页面，开始导出。"
    - en: "Drop the downloaded file on this window. There is no need to open it."
      zh-CN: "把下载的文件拖到本窗口，无需解压。"
  wait:
    en: "Mistral does not say how long it takes."
    zh-CN: "Mistral 未说明需要多久。"
  link: https://admin.mistral.ai/account/export
routes:
  - id: mistral
    kind: chat
    title:
      en: "Paste into a chat"
      zh-CN: "粘贴到对话"
    steps:
      - en: "Open Mistral and start a new chat."
        zh-CN: "打开 Mistral，新建一个对话。"
      - en: "Paste the text and send it."
        zh-CN: "粘贴文字并发送。"
      - en: "Read the answer to see what it kept."
        zh-CN: "看看它的回答，确认记住了哪些内容。"
    note:
      en: "It may not remember between chats. If so, paste this at the start of each new one."
      zh-CN: "它可能不会跨对话记忆。如果是这样，请在每个新对话开头粘贴一次。"
    link: https://chat.mistral.ai/
    # The vendor states no limit; this is a cautious one.
    limit: 4000
    max_parts: 3
