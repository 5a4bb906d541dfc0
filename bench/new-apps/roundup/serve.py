"""Seeds the tracker, then serves it. Every account's password is "tracker1".
Issues 1-6 are only read; a case that changes an issue or a user has one of its own."""
import sys
from roundup import date, instance, password
from roundup.cgi.wsgi_handler import RequestDispatcher
from waitress import serve

port, home = int(sys.argv[1]), sys.argv[2]
db = instance.open(home).open("admin")
db.tx_Source = "cli"
for name, real, org in [("maria", "Maria Santos", "Support"), ("ken", "Ken Adachi", "Engineering"), ("lucy", "Lucy Park", "Engineering"),
                        ("omar", "Omar Haddad", "Sales"), ("nina", "Nina Berg", "Finance"), ("paul", "Paul Ricci", "Sales"),
                        ("temp", "Summer Temp", "Support"), ("intern", "Former Intern", "Support")]:
    db.user.create(username=name, realname=real, organisation=org, address=f"{name}@example.org", roles="User",
                   password=password.Password("tracker1", config=db.config))
for name in ["billing", "mobile", "printing", "perfomance"]:
    db.keyword.create(name=name)
db.setCurrentUser("maria")
for title, priority, status, who, keywords, note in [
    ("Checkout crashes on empty basket", "critical", "in-progress", "ken", ["billing"], "Seen twice on the staging shop."),
    ("Invoice total ignores discount", "urgent", "testing", "ken", ["billing", "printing"], "The voucher is missing from the sum."),
    ("Invoice footer is cut off", "bug", "unread", None, ["printing"], "Only happens on A5 paper."),
    ("Dark theme for the phone app", "wish", "deferred", None, ["mobile"], "Asked for by three customers."),
    ("Export orders to a spreadsheet", "feature", "chatting", "maria", [], "Finance needs this every quarter."),
    ("Typo on the welcome banner", "bug", "resolved", "lucy", [], "Fixed in the March release."),
    *[(t, "bug", "unread", None, [], "Reported by a customer.") for t in [
        "Search box loses focus", "Avatar upload is slow", "Wrong flag for Austria", "Newsletter sent twice", "Map pin is misplaced",  # 7-11
        "Session expires too early", "Broken link in help", "Calendar starts on Sunday", "Tooltip covers the price",  # 12-15
        "Postcode lookup fails", "Cart badge shows zero", "Stock count goes negative", "Logo is blurry", "Coupon field is hidden"]],  # 16-20
]:
    message = db.msg.create(content=note, author=db.getuid(), date=date.Date("."))
    db.issue.create(title=title, priority=priority, status=status, assignedto=who, keyword=keywords, messages=[message])
db.commit()
db.close()
serve(RequestDispatcher(home), host="127.0.0.1", port=port, threads=1)
