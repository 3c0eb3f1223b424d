id: meta
name: { en: "Meta AI", zh-CN: "Meta AI" }
order: 4
main: true
checked: 2026-12-25
export:
  steps:
    - en: "In Meta AI, open Settings, then Data & privacy, then Manage your information."
      zh-CN: "在 Meta AI 中打开“设置”，进入“数据与隐私”，再进入“管理你的信息”。"
    - en: "Choose Download your information, then Export your information, then Create export."
      zh-CN: "依次选择“下载你的信息”“导出你的信息”“创建导出”。"
    - en: "In WhatsApp instead: open the chat with Meta AI, then its menu, More, Export chat, Without media."
      zh-CN: "如果用的是 WhatsApp：打开与 Meta AI 的对话，在菜单中选择“更多”“导出聊天”“不含媒体”。"
    - en: "Drop the downloaded file on this window. There is no need to open it."
      zh-CN: "把下载的文件拖到本窗口，无需解压。"
  wait:
    en: "Hours, sometimes days. A WhatsApp chat is ready at once."
    zh-CN: "几小时到几天。WhatsApp 对话可立即导出。"
  link: https://www.meta.ai/
routes:
  - id: meta
    kind: chat
    title:
      en: "Paste into a chat"
      zh-CN: "粘贴到对话"
    steps:
      - en: "Open a chat with Meta AI alone, not a group chat."
        zh-CN: "打开与 Meta AI 的单独对话，不要用群聊。"
      - en: "Paste the text and send it."
        zh-CN: "粘贴文字并发送。"
      - en: "Read the answer to see what it kept."
        zh-CN: "看看它的回答，确认记住了哪些内容。"
    note:
      en: "Meta AI's memory is not offered in every country. If it forgets, paste this at the start of a chat."
      zh-CN: "Meta AI 的记忆功能并非在所有国家提供。如果它记不住，请在对话开头粘贴一次。"
    link: https://www.meta.ai/
    # The vendor states no limit; this is a cautious one.
    limit: 1500
    max_parts: 4
