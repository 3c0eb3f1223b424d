id: perplexity
name: { en: "Perplexity", zh-CN: "Perplexity" }
order: 9
checked: 2026-12-25
export:
  steps:
    - en: "In Perplexity's settings, choose Export my data."
      zh-CN: "在 Perplexity 的设置中选择“导出我的数据”。"
    - en: "Watch your spam folder too, and download the file as soon as the email comes."
      zh-CN: "请同时留意垃圾邮件，收到邮件后尽快下载。"
    - en: "Drop the downloaded file on this window. There is no need to open it."
      zh-CN: "把下载的文件拖到本窗口，无需解压。"
  wait:
    en: "It can take weeks, and the link expires. Meanwhile, ask Perplexity what it knows and paste its answer here."
    zh-CN: "可能要等几周，链接也会过期。等待期间，可以先问它了解你哪些情况，再把回答粘贴到这里。"
  link: https://www.perplexity.ai/
routes:
  - id: perplexity
    kind: chat
    title:
      en: "Paste into a chat"
      zh-CN: "粘贴到对话"
    steps:
      - en: "Open Perplexity and start a new chat."
        zh-CN: "打开 Perplexity，新建一个对话。"
      - en: "Paste the text and send it."
        zh-CN: "粘贴文字并发送。"
      - en: "Read the answer to see what it kept."
        zh-CN: "看看它的回答，确认记住了哪些内容。"
    link: https://www.perplexity.ai/
    # The vendor states no limit; this is a cautious one.
    limit: 4000
    max_parts: 3
