id: copilot
name: { en: "Copilot", zh-CN: "Copilot" }
order: 3
main: true
checked: 2026-12-25
export:
  steps:
    - en: "Go to your Microsoft account's privacy page and choose Copilot."
      zh-CN: "打开 Microsoft 账户的隐私页面，选择 Copilot。"
    - en: "Under “Your Copilot app activity history”, choose Copilot apps."
      zh-CN: "在“你的 Copilot 应用活动历史记录”下选择“Copilot 应用”。"
    - en: "Choose Export all activity history."
      zh-CN: "点击“导出所有活动历史记录”。"
    - en: "Drop the downloaded file on this window. There is no need to open it."
      zh-CN: "把下载的文件拖到本窗口，无需解压。"
  wait:
    en: "It downloads at once and covers 18 months. Work and school accounts need an administrator."
    zh-CN: "会立即下载，包含最近 18 个月。工作或学校账户需要管理员操作。"
  link: https://account.microsoft.com/privacy
routes:
  - id: copilot
    kind: chat
    title:
      en: "Paste into a chat"
      zh-CN: "粘贴到对话"
    steps:
      - en: "Open Copilot and start a new chat."
        zh-CN: "打开 Copilot，新建一个对话。"
      - en: "Paste the text and send it."
        zh-CN: "粘贴文字并发送。"
      - en: "Read the answer to see what it kept."
        zh-CN: "看看它的回答，确认记住了哪些内容。"
    note:
      en: "To see what it saved, open your profile, then Memory."
      zh-CN: "要查看它记住了什么，请打开个人资料，再进入“记忆”。"
    link: https://copilot.microsoft.com/
    # The smallest reported cap on a message.
    limit: 4000
    max_parts: 3
  - id: copilot-instructions
    kind: instructions
    title:
      en: "Microsoft 365 instructions"
      zh-CN: "Microsoft 365 自定义指令"
    steps:
      - en: "In Microsoft 365 Copilot, open Settings, then Personalization."
        zh-CN: "在 Microsoft 365 Copilot 中打开“设置”，进入“个性化”。"
      - en: "Paste the text into Custom instructions and save it."
        zh-CN: "把文字粘贴到“自定义指令”并保存。"
    note:
      en: "For work and school accounts. Your organisation may be able to see it."
      zh-CN: "适用于工作或学校账户。你的单位可能看得到这些内容。"
    # The vendor states no limit; this is a cautious one.
    limit: 1500
    max_parts: 1
