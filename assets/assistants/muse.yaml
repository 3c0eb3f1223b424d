id: muse
name: { en: "Muse", zh-CN: "Muse" }
order: 11
checked: 2026-12-25
export:
  steps:
    - en: "In Muse, open Settings, then Data controls."
      zh-CN: "在 Muse 中打开“设置”，进入“数据控制”。"
    - en: "Choose Download your agent data."
      zh-CN: "点击“下载你的智能体数据”。"
    - en: "Drop the downloaded file on this window. There is no need to open it."
      zh-CN: "把下载的文件拖到本窗口，无需解压。"
  wait:
    en: "Only the main chat is included."
    zh-CN: "只包含主对话。"
routes:
  - id: muse
    kind: import
    title:
      en: "Import memory"
      zh-CN: "导入记忆"
    steps:
      - en: "In Muse, open Settings, then Data controls, then Import memory."
        zh-CN: "在 Muse 中打开“设置”，进入“数据控制”，再选择“导入记忆”。"
      - en: "Paste the text and choose Add memory."
        zh-CN: "粘贴文字，点击“添加记忆”。"
    # The vendor states no limit; this is a cautious one.
    limit: 4000
    max_parts: 3
