"""The built page, opened from its file in headless Chromium."""

import os
import shutil
from pathlib import Path
from urllib.parse import urlencode

from selenium import webdriver
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By
from selenium.webdriver.support.ui import WebDriverWait

ROOT = Path(__file__).resolve().parents[2]
PAGE = ROOT / "build/playground/index.html"
FLAGS = """--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking
           --disable-component-update --disable-sync --disable-dev-shm-usage""".split()


class Browser:
    def __init__(self, downloads):
        options = webdriver.ChromeOptions()
        options.binary_location = shutil.which("chromium")
        for flag in FLAGS + (["--no-sandbox"] if os.geteuid() == 0 else []):
            options.add_argument(flag)
        options.set_capability("goog:loggingPrefs", {"browser": "SEVERE"})
        self.driver = webdriver.Chrome(service=Service(shutil.which("chromedriver")), options=options)
        self.driver.execute_cdp_cmd("Browser.setDownloadBehavior", {"behavior": "allow", "downloadPath": str(downloads)})
        self.driver.set_script_timeout(120)
        self.run = self.driver.execute_script
        self.resize(1440, 900)
        self.driver.get(PAGE.as_uri())
        self.settle()

    def resize(self, width, height):
        self.driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride",
                                    {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": False})

    def until(self, holds):
        WebDriverWait(self.driver, 60, poll_frequency=0.1).until(lambda _: holds())

    def settle(self):
        self.driver.execute_async_script("""const [done] = arguments, stage = document.getElementById('stage');
            (function look() { stage.ariaBusy === 'false' ? done() : setTimeout(look, 5); })()""")

    def open(self, **state):
        """As when a link is pasted over the page's address."""
        self.run("history.replaceState(null, '', arguments[0]); dispatchEvent(new Event('hashchange'))",
                 "#" + urlencode(state))
        self.settle()

    def reload(self):
        self.driver.refresh()
        self.settle()

    def find(self, selector):
        return self.driver.find_element(By.CSS_SELECTOR, selector)

    def each(self, selector, field="textContent"):
        return self.run("return [...document.querySelectorAll(arguments[0])].map(e => e[arguments[1]])", selector, field)

    def text(self, selector):
        return self.each(selector)[0]

    def click(self, selector):
        self.find(selector).click()
        self.settle()

    def enter(self, selector, value):
        self.run("""const field = document.querySelector(arguments[0]);
                    field[field.type === 'checkbox' ? 'checked' : 'value'] = arguments[1];
                    field.dispatchEvent(new Event('input'))""", selector, value)
        self.settle()
