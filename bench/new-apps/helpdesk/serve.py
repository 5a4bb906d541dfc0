"""Seeds django-helpdesk, then serves. Staff: dana (superuser), eli, farah; every password is "desk-pass-1".
Tickets 1-8 (queues Billing and Facilities) are only read; a scenario that changes data has an IT Support ticket of its own."""
import os, sys, datetime as dt, django
from django.conf import settings
port, data = int(sys.argv[1]), sys.argv[2]
C = "django.contrib."
settings.configure(
    SECRET_KEY="acceptance-tests", ALLOWED_HOSTS=["*"], ROOT_URLCONF=__name__, SITE_ID=1, USE_TZ=True, TIME_ZONE="UTC",
    INSTALLED_APPS=[C + a for a in "admin auth contenttypes sessions sites messages staticfiles humanize".split()] + ["rest_framework", "helpdesk"],
    MIDDLEWARE=["whitenoise.middleware.WhiteNoiseMiddleware", C + "sessions.middleware.SessionMiddleware", "django.middleware.common.CommonMiddleware",
        "django.middleware.csrf.CsrfViewMiddleware", C + "auth.middleware.AuthenticationMiddleware", C + "messages.middleware.MessageMiddleware"],
    TEMPLATES=[{"BACKEND": "django.template.backends.django.DjangoTemplates", "APP_DIRS": True, "OPTIONS": {"context_processors": [
        "django.template.context_processors.request", C + "auth.context_processors.auth", C + "messages.context_processors.messages"]}}],
    DATABASES={"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": f"{data}/db", "OPTIONS": {"timeout": 20, "transaction_mode": "IMMEDIATE", "init_command": "PRAGMA synchronous=OFF"}}},
    STATIC_URL="/static/", STATIC_ROOT=data, WHITENOISE_USE_FINDERS=True, MEDIA_ROOT=f"{data}/media", MEDIA_URL="/media/",
    LOGIN_URL="/login/", LOGIN_REDIRECT_URL="/dashboard/", EMAIL_BACKEND="django.core.mail.backends.dummy.EmailBackend",
    PASSWORD_HASHERS=[C + "auth.hashers.MD5PasswordHasher"], HELPDESK_TEAMS_MODE_ENABLED=False, DEFAULT_AUTO_FIELD="django.db.models.AutoField",
    LOGGING={"version": 1, "handlers": {"c": {"class": "logging.StreamHandler"}}, "root": {"handlers": ["c"], "level": "ERROR"}})
django.setup()
from django.contrib import admin
from django.urls import include, path
from django.core.management import call_command
import os, shutil
empty = os.path.join(sys.prefix, "empty.db")  # migrating is slow, so the empty database is kept
if os.path.exists(empty):
    shutil.copy(empty, f"{data}/db")
else:
    call_command("migrate", verbosity=0, skip_checks=True)
    django.db.connections.close_all()
    os.replace(shutil.copy(f"{data}/db", f"{empty}.{port}"), empty)
urlpatterns = [path("admin/", admin.site.urls), path("", include("helpdesk.urls", namespace="helpdesk"))]
from django.contrib.auth.models import User
from django.contrib.sites.models import Site
from helpdesk.models import *
Site.objects.update(domain=f"127.0.0.1:{port}")
U = {n: User.objects.create_user(n, f"{n}@example.org", "desk-pass-1", is_staff=True, is_superuser=n == "dana") for n in ["dana", "eli", "farah"]}
Q = {s: Queue.objects.create(title=t, slug=s, email_address=f"{s}@example.org", allow_public_submission=True) for s, t in [("billing", "Billing"), ("facilities", "Facilities"), ("it", "IT Support")]}
def ticket(q, title, priority=3, status=1, owner=None, by="sam", text=None):
    t = Ticket.objects.create(queue=Q[q], title=title, priority=priority, status=status, assigned_to=U.get(owner), submitter_email=f"{by}@example.com", description=text or f"{title}. Please have a look.")
    Ticket.objects.filter(pk=t.pk).update(created=dt.datetime(2026, 3, t.pk, 9, tzinfo=dt.timezone.utc))
ticket("billing", "Invoice 2041 charged twice", 1, 1, "eli", "nora", "Our card was charged 480 EUR twice on the same day.")
ticket("billing", "Invoice address is out of date", 4, 1, "farah", "otto")
ticket("billing", "Refund for cancelled seat", 2, 1, None, "nora")
ticket("billing", "VAT number missing", 3, 4, "eli", "pia")
ticket("facilities", "Broken chair in room 12", 5, 1, "farah", "quinn")
ticket("facilities", "Kitchen tap leaks", 2, 1, "eli", "rosa")
ticket("facilities", "Parking badge expired", 3, 3, "farah", "otto")
ticket("facilities", "Heating too loud", 3, 1, None, "pia")
for t in ["Laptop will not boot", "VPN drops every hour", "Printer jams on tray 2", "Monitor flickers", "Mailbox is full", "Keyboard missing a key", "Webcam not detected",
          "Spam test ticket", "Wifi slow in the annex", "Headset crackles", "Projector has no signal", "Scanner driver needed", "Docking station dead", "Shared drive read-only"]:
    ticket("it", t)
ticket("it", "Password reset loop", status=3, owner="eli")
c = KBCategory.objects.create(name="Accounts", title="Accounts", slug="accounts", description="Signing in and passwords", public=True)
KBItem.objects.create(category=c, title="Changing your password", question="How do I change my password?", answer="Passwords expire after 90 days. Change yours from the profile page.")
KBItem.objects.create(category=c, title="Locked accounts", question="Why is my account locked?", answer="An account unlocks by itself after 30 minutes.")
from django.core.wsgi import get_wsgi_application
from waitress import serve
serve(get_wsgi_application(), host="127.0.0.1", port=port, threads=4)
