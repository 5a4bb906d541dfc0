"""seed.py DATA: the accounts, their Maildirs and Roundcube's database. Everyone here is fictional."""
import sqlite3
import sys
from datetime import datetime
from email.message import EmailMessage
from email.utils import format_datetime
from pathlib import Path

data = Path(sys.argv[1])
USERS = [f"test{n:02}" for n in range(1, 46)]
FOLDERS = ["Drafts", "Sent", "Junk", "Trash", "Projects"]
CONTACTS = [("张三", "zhangsan", "13800000001"), ("李四", "lisi", "13800000002"),
            ("王五", "wangwu", "13800000003"), ("赵六", "zhaoliu", "13800000004")]
# folder, sender, day in March 2024, Maildir flags, subject, body, attachment
MAIL = [
    ("", "张三", 1, "S", "欢迎加入示例公司", "你的工位在三楼 B 区，工号是 1024。", None),
    ("", "李四", 4, "S", "二月报销单", "报销金额合计 1280 元，明细见附件。", "expenses.csv"),
    ("", "王五", 5, "FS", "合同审批提醒", "请在本周五前完成合同审批。", None),
    ("", "张三", 6, "", "项目周会通知", "周会改到周三下午两点，地点是第二会议室。", None),
    ("", "赵六", 7, "", "春游报名", "春游定在四月十二日，目的地是青山湖。", None),
    ("", "李四", 8, "", "服务器维护公告", "周六晚上十点停机，预计两小时。", None),
    ("Junk", "赵六", 2, "S", "限时优惠活动", "全场文具八折。", None),
    ("Trash", "王五", 3, "S", "过期的值班表", "这份值班表已作废。", None),
    ("Projects", "王五", 2, "S", "灯塔项目计划", "第一阶段五月结束。", None),
]
address = {name: f"{local}@example.test" for name, local, _ in CONTACTS}


def render(number, sender, day, subject, body, attachment):
    sent = datetime.fromisoformat(f"2024-03-{day:02}T09:30:00+08:00")
    message = EmailMessage()
    message["From"] = f"{sender} <{address[sender]}>"
    message["To"] = "RECIPIENT@example.test"
    message["Subject"] = subject
    message["Date"] = format_datetime(sent)
    message["Message-ID"] = f"<seed{number}@example.test>"
    message.set_content(body, cte="base64")
    if attachment:
        message.add_attachment("item,amount\ntrain,1280\n", subtype="csv", filename=attachment)
    return int(sent.timestamp()), message.as_bytes()


messages = [(folder, flags, *render(n, sender, day, *rest)) for n, (folder, sender, day, flags, *rest) in enumerate(MAIL)]
(data / "passwd").write_text("".join(f"{user}:{{PLAIN}}Mail12345\n" for user in USERS))
db = sqlite3.connect(data / "roundcube.db")
db.executescript("PRAGMA journal_mode=WAL;" + Path("/usr/share/roundcube/SQL/sqlite.initial.sql").read_text())

for user in USERS:
    inbox = data / "mail" / user / "Maildir"
    boxes = {"": inbox} | {folder: inbox / f".{folder}" for folder in FOLDERS}
    for box in boxes.values():
        for part in ("cur", "new", "tmp"):
            (box / part).mkdir(parents=True)
    (inbox / "subscriptions").write_text("".join(f"{folder}\n" for folder in FOLDERS))
    for folder, flags, stamp, raw in messages:
        (boxes[folder] / "cur" / f"{stamp}.seed:2,{flags}").write_bytes(raw.replace(b"RECIPIENT", user.encode()))

    uid = db.execute("INSERT INTO users (username, mail_host, language) VALUES (?, '127.0.0.1', 'zh_CN')", (user,)).lastrowid
    db.execute("INSERT INTO identities (user_id, standard, name, email) VALUES (?, 1, ?, ?)",
               (uid, f"测试员{user[4:]}", f"{user}@example.test"))
    group = db.execute("INSERT INTO contactgroups (user_id, name) VALUES (?, '同事')", (uid,)).lastrowid
    for name, _, phone in CONTACTS:
        vcard = "\r\n".join(["BEGIN:VCARD", "VERSION:3.0", f"N:{name[0]};{name[1:]};;;", f"FN:{name}",
                             f"EMAIL;TYPE=WORK:{address[name]}", f"TEL;TYPE=CELL:{phone}", "END:VCARD"])
        contact = db.execute(
            "INSERT INTO contacts (user_id, name, email, surname, firstname, vcard, words) VALUES (?, ?, ?, ?, ?, ?, ?)",
            (uid, name, address[name], name[0], name[1:], vcard, f" {name} {address[name]} {phone}")).lastrowid
        if name in ("张三", "李四"):
            db.execute("INSERT INTO contactgroupmembers (contactgroup_id, contact_id) VALUES (?, ?)", (group, contact))
db.commit()
db.close()
