id: qwen
name: { en: "Qwen", zh-CN: "千问" }
order: 12
checked: 2026-12-25
routes:
  - id: qwen
    kind: chat
    title:
      en: "Paste into a chat"
      zh-CN: "粘贴到对话"
    steps:
      - en: "Open Qwen and start a new chat."
        zh-CN: "打开 千问，新建一个对话。"
      - en: "Paste the text and send it."
        zh-CN: "粘贴文字并发送。"
      - en: "Read the answer to see what it kept."
        zh-CN: "看看它的回答，确认记住了哪些内容。"
    note:
      en: "It may not remember between chats. If so, paste this at the start of each new one."
      zh-CN: "它可能不会跨对话记忆。如果是这样，请在每个新对话开头粘贴一次。"
    link: https://chat.qwen.ai/
    # The vendor states no limit; this is a cautious one.
    limit: 4000
    max_parts: 3
