from django.db import models
from wagtail.fields import RichTextField
from wagtail.models import Page
from wagtail.snippets.models import register_snippet


class HomePage(Page):
    max_count = 1


class ArticlePage(Page):
    intro = models.CharField("摘要", max_length=200, blank=True)
    body = RichTextField("正文", blank=True)
    content_panels = Page.content_panels + ["intro", "body"]

    class Meta:
        verbose_name = "文章"


@register_snippet
class Shop(models.Model):
    name = models.CharField("店名", max_length=50)
    city = models.CharField("城市", max_length=20, choices=[(c, c) for c in ("杭州", "成都", "厦门")])
    seats = models.PositiveIntegerField("座位数", default=20)
    is_open = models.BooleanField("营业中", default=True)

    def __str__(self):
        return self.name

    class Meta:
        verbose_name = verbose_name_plural = "门店"
