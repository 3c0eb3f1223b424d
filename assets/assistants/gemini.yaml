id: gemini
name: { en: "Gemini", zh-CN: "Gemini" }
order: 2
main: true
checked: 2026-12-25
export:
  steps:
    - en: "Go to Google Takeout and choose Deselect all."
      zh-CN: "打开 Google 导出（Takeout），点击“取消全选”。"
    - en: "Tick My Activity. The box named Gemini holds no chats."
      zh-CN: "勾选“我的活动”。名为 Gemini 的那一项不含对话。"
    - en: "Choose “All activity data included”, and keep only Gemini Apps."
      zh-CN: "点击“已包含所有活动数据”，只保留“Gemini 应用”。"
    - en: "Choose Next step, then Create export."
      zh-CN: "点击“下一步”，再点击“创建导出作业”。"
    - en: "Drop the downloaded file on this window. There is no need to open it."
      zh-CN: "把下载的文件拖到本窗口，无需解压。"
  wait:
    en: "Hours, sometimes days. The link works for seven days."
    zh-CN: "几小时到几天。链接七天内有效。"
  link: https://takeout.google.com/
routes:
  - id: gemini
    kind: import
    title:
      en: "Import memory"
      zh-CN: "导入记忆"
    steps:
      - en: "In Gemini, open Settings & help, then Import memory to Gemini."
        zh-CN: "在 Gemini 中打开“设置和帮助”，选择“将记忆导入 Gemini”。"
      - en: "Paste the text into the box."
        zh-CN: "把文字粘贴到输入框。"
      - en: "Choose Add memory."
        zh-CN: "点击“添加记忆”。"
    note:
      en: "For personal accounts of adults. Not offered in the EEA, the UK or Switzerland."
      zh-CN: "仅限成年人的个人账号。欧洲经济区、英国和瑞士不提供此功能。"
    link: https://gemini.google.com/import
    # The vendor states no limit; this is a cautious one.
    limit: 4000
    max_parts: 3
    missing_in: [AT, BE, BG, CH, CY, CZ, DE, DK, EE, ES, FI, FR, GB, GR, HR, HU, IE, IS, IT, LI, LT, LU, LV, MT, NL, "NO", PL, PT, RO, SE, SI, SK]
  - id: gemini-instructions
    kind: instructions
    title:
      en: "Instructions for Gemini"
      zh-CN: "给 Gemini 的指令"
    steps:
      - en: "In Gemini, open Settings & help, then Personal Intelligence, then Instructions for Gemini."
        zh-CN: "在 Gemini 中打开“设置和帮助”，进入“个人智能”，再进入“给 Gemini 的指令”。"
      - en: "Choose Add, paste the text and save it."
        zh-CN: "点击“添加”，粘贴文字并保存。"
      - en: "If there are several parts, add each one separately."
        zh-CN: "如果分成几部分，请逐一添加。"
    link: https://gemini.google.com/saved-info
    # Reported size of one entry.
    limit: 1500
    max_parts: 4
  - id: gemini-chat
    kind: chat
    title:
      en: "Paste into a chat"
      zh-CN: "粘贴到对话"
    steps:
      - en: "Open Gemini and start a new chat."
        zh-CN: "打开 Gemini，新建一个对话。"
      - en: "Paste the text and send it."
        zh-CN: "粘贴文字并发送。"
      - en: "Read the answer to see what it kept."
        zh-CN: "看看它的回答，确认记住了哪些内容。"
    link: https://gemini.google.com/
    # The vendor states no limit; this is a cautious one.
    limit: 4000
    max_parts: 3
