id: doubao
name: { en: "Doubao", zh-CN: "豆包" }
order: 14
checked: 2026-12-25
routes:
  - id: doubao
    kind: chat
    title:
      en: "Paste into a chat"
      zh-CN: "粘贴到对话"
    steps:
      - en: "Open Doubao and start a new chat."
        zh-CN: "打开 豆包，新建一个对话。"
      - en: "Paste the text and send it."
        zh-CN: "粘贴文字并发送。"
      - en: "Read the answer to see what it kept."
        zh-CN: "看看它的回答，确认记住了哪些内容。"
    note:
      en: "It may not remember between chats. If so, paste this at the start of each new one."
      zh-CN: "它可能不会跨对话记忆。如果是这样，请在每个新对话开头粘贴一次。"
    link: https://www.doubao.com/
    # The vendor states no limit; this is a cautious one.
    limit: 4000
    max_parts: 3
