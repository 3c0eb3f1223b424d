id: chatgpt
name: { en: "ChatGPT", zh-CN: "ChatGPT" }
order: 1
main: true
checked: 2026-12-25
export:
  steps:
    - en: "In ChatGPT, open your profile menu, then Settings, then Data controls."
      zh-CN: "在 ChatGPT 中打开头像菜单，进入“设置”，再进入“数据管理”。"
    - en: "Next to Export data, choose Export, then Confirm export."
      zh-CN: "在“导出数据”旁点击“导出”，然后确认。"
    - en: "When the email or text message comes, download the file while signed in."
      zh-CN: "收到邮件或短信后，在登录状态下下载文件。"
    - en: "Drop the downloaded file on this window. There is no need to open it."
      zh-CN: "把下载的文件拖到本窗口，无需解压。"
  wait:
    en: "Often a day, sometimes up to seven. The link works for 24 hours. Business and Enterprise plans cannot export."
    zh-CN: "通常一天左右，最长七天。链接 24 小时内有效。Business 和 Enterprise 套餐无法导出。"
  link: https://chatgpt.com/
routes:
  - id: chatgpt
    kind: chat
    title:
      en: "Paste into a chat"
      zh-CN: "粘贴到对话"
    steps:
      - en: "Open ChatGPT and start a new chat."
        zh-CN: "打开 ChatGPT，新建一个对话。"
      - en: "Paste the text and send it."
        zh-CN: "粘贴文字并发送。"
      - en: "Read the answer to see what it kept."
        zh-CN: "看看它的回答，确认记住了哪些内容。"
    note:
      en: "Memory must be on: look under Settings, then Personalization."
      zh-CN: "需要开启记忆功能：请在“设置”的“个性化”中查看。"
    link: https://chatgpt.com/
    # A paste of over 10,000 characters becomes an attachment.
    limit: 9500
    max_parts: 2
  - id: chatgpt-instructions
    kind: instructions
    title:
      en: "Custom instructions"
      zh-CN: "自定义指令"
    steps:
      - en: "In ChatGPT, open Settings, then Personalization. On a phone: Settings, then Customize ChatGPT."
        zh-CN: "在 ChatGPT 中打开“设置”，进入“个性化”。手机上：进入“设置”，再进入“自定义 ChatGPT”。"
      - en: "Paste the text into Custom instructions."
        zh-CN: "把文字粘贴到“自定义指令”。"
      - en: "Choose Save."
        zh-CN: "点击“保存”。"
    note:
      en: "This applies to every chat, and takes the place of what is in the box now."
      zh-CN: "这会作用于所有对话，并取代框里现有的内容。"
    link: https://chatgpt.com/
    # The limit on Free and Go plans; paid plans take 5,000.
    limit: 1500
    max_parts: 1
