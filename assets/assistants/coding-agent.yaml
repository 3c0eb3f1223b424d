id: coding-agent
name: { en: "Another coding agent", zh-CN: "其他编程智能体" }
order: 25
reads_files: true
checked: 2026-12-25
routes:
  - id: coding-agent
    kind: instructions
    title:
      en: "Write into its files"
      zh-CN: "写入它的文件"
    steps:
      - en: "Let Handoff write the text into AGENTS.md, or paste it there yourself."
        zh-CN: "让 Handoff 把文字写入 AGENTS.md，或自己粘贴进去。"
      - en: "Start a new session, as the file is read at the start."
        zh-CN: "新开一个会话，文件会在会话开始时读取。"
    max_parts: 1
