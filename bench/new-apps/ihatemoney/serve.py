"""Seeds the projects, then serves. Every project's private code is "sesame".
"lisbon" and "garden" are only read; a scenario that changes data has a project of its own."""
import sys
import email_validator
email_validator.CHECK_DELIVERABILITY = False  # no DNS look-ups
from ihatemoney.currency_convertor import CurrencyConverter
CurrencyConverter.get_rates = lambda self: {"XXX": 1.0, "USD": 1.0, "EUR": 0.8, "GBP": 0.5}  # no outside call
from ihatemoney.run import create_app
from ihatemoney.models import Project, db
from werkzeug.security import generate_password_hash
from waitress import serve

port, data = int(sys.argv[1]), sys.argv[2]

class Config:
    SQLALCHEMY_DATABASE_URI = f"sqlite:///{data}/money.db"
    SECRET_KEY = "acceptance-tests"
    SESSION_COOKIE_SECURE = False
    MAIL_SUPPRESS_SEND = True
    MAIL_DEFAULT_SENDER = "Budget manager <budget@example.org>"
    RATELIMIT_ENABLED = False
    ACTIVATE_ADMIN_DASHBOARD = True
    PASSWORD_HASH_METHOD = "pbkdf2:sha256:1000"
    ADMIN_PASSWORD = generate_password_hash("treasurer", PASSWORD_HASH_METHOD)

app = create_app(Config)
api = app.test_client()

def project(id, name, people=(), bills=()):
    def post(path, **form):
        r = api.post("/api/projects" + path, data=form, auth=(id, "sesame"))
        assert r.status_code == 201, r.text
        return r.json
    post("", id=id, name=name, password="sesame", contact_email=f"{id}@example.org")
    who = {n: post(f"/{id}/members", name=n) for n in people}
    for date, what, payer, amount, owers in bills:
        post(f"/{id}/bills", date=date, what=what, payer=who[payer], amount=amount, bill_type="Expense",
             payed_for=[who[n] for n in owers or people])

project("lisbon", "Lisbon trip", ["Alice", "Bruno", "Chloe", "Dev"], [
    ("2024-05-02", "Hostel", "Alice", 240, None),
    ("2024-05-03", "Tram passes", "Bruno", 36, ["Alice", "Bruno", "Chloe"]),
    ("2024-05-04", "Seafood dinner", "Chloe", 100, None),
    ("2024-06-01", "Photo prints", "Alice", 18, ["Dev"])])
project("garden", "Garden club")
for n in range(1, 31):
    project(f"flat{n}", f"Flat {n}", ["Maya", "Noah", "Omar", "Priya"], [
        ("2024-03-01", "Internet", "Maya", 60, ["Maya", "Noah", "Omar"]),
        ("2024-03-09", "Groceries", "Noah", 45, ["Maya", "Noah", "Omar"])])
serve(app, host="127.0.0.1", port=port, threads=4)
