"""Seeds the site, then serves it. Every account's password is "chaye2024".
The pages under 茶叶百科 are only read; a scenario that changes something has an object of its own."""
import io, os, sys
os.environ["DJANGO_SETTINGS_MODULE"] = "teahouse.settings.dev"
from django.core.wsgi import get_wsgi_application
app = get_wsgi_application()
from django.core.management import call_command
call_command("migrate", verbosity=0)
from django.contrib.auth.models import Group, User
from django.contrib.staticfiles.handlers import StaticFilesHandler
from django.core.files.base import ContentFile
from django.core.files.images import ImageFile
from PIL import Image as Picture
from wagtail.contrib.redirects.models import Redirect
from wagtail.documents.models import Document
from wagtail.images.models import Image
from wagtail.models import Collection, Site
from waitress import serve
from home.models import ArticlePage, HomePage, Shop

admin = User.objects.create_superuser("admin", "admin@example.org", "chaye2024")
for name, last, first in [("lina", "李", "娜"), ("wangwei", "王", "伟"), ("zhaolei", "赵", "磊"), ("sunyue", "孙", "悦"), ("zhoujie", "周", "杰")]:
    User.objects.create_user(name, f"{name}@example.org", "chaye2024", last_name=last, first_name=first).groups.add(Group.objects.get(name="Editors"))
Site.objects.update(hostname="127.0.0.1", port=int(sys.argv[1]), site_name="清泉茶社")
home = HomePage.objects.get()
home.title = "清泉茶社"
home.save_revision(user=admin).publish()

def page(parent, title, slug, intro="", live=True):
    new = parent.add_child(instance=ArticlePage(title=title, slug=slug, intro=intro, live=False, owner=admin))
    revision = new.save_revision(user=admin)
    if live:
        revision.publish(user=admin)
    return ArticlePage.objects.get(pk=new.pk)

wiki = page(home, "茶叶百科", "wiki")  # 4
news = page(home, "茶社动态", "news")  # 5
events = page(home, "活动专区", "events")  # 6
page(wiki, "西湖龙井", "longjing", "产于杭州的绿茶")  # 7
page(wiki, "安溪铁观音", "tieguanyin", "产于福建的乌龙茶")
page(wiki, "云南普洱", "puer", "越陈越香")
page(wiki, "祁门红茶", "qimen", "资料待补充", live=False)
for title, slug in [("春茶上市", "spring"), ("停业通知", "closed"), ("会员须知", "members"), ("旧版价目表", "prices"), ("招聘启事", "jobs"),
                    ("品牌故事", "story"), ("配送说明", "delivery"), ("夏季促销", "summer"), ("茶艺课堂", "class"), ("联系方式", "contact")]:  # 11-20
    page(news, title, slug, "详情请咨询门店")
page(news, "中秋礼盒", "moon", live=False)  # 21
page(news, "年终总结", "review", live=False)
for name, city, seats in [("西湖店", "杭州", 48), ("宽窄巷子店", "成都", 60), ("鼓浪屿店", "厦门", 24), ("滨江店", "杭州", 30), ("春熙路店", "成都", 36)]:
    Shop.objects.create(name=name, city=city, seats=seats)
for name in ["产品图", "过期素材"]:
    Collection.get_first_root_node().add_child(name=name)
for n, (title, colour) in enumerate([("茶园晨雾", "seagreen"), ("紫砂壶", "sienna"), ("门头照片", "slategray")]):
    png = io.BytesIO()
    Picture.new("RGB", (640, 480), colour).save(png, "PNG")
    Image.objects.create(title=title, file=ImageFile(png, name=f"photo{n + 1}.png"))
for title, name in [("加盟手册", "franchise.txt"), ("冲泡指南", "brewing.txt"), ("作废合同", "contract.txt")]:
    Document.objects.create(title=title, file=ContentFile(title.encode(), name=name))
Redirect.add_redirect("/old-wiki", wiki)
Redirect.add_redirect("/promo2022", events, is_permanent=False)
call_command("update_index", verbosity=0)
serve(StaticFilesHandler(app), host="127.0.0.1", port=int(sys.argv[1]), threads=6)
