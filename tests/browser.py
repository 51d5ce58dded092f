"""A real browser: conda-forge's Firefox, with no window and no network."""

import contextlib
import html
import os

from selenium import webdriver
from selenium.webdriver import ActionChains
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from backspec_tools._provision import environments


@contextlib.contextmanager
def firefox(home):
    prefix = environments.program("browser")
    options = webdriver.FirefoxOptions()
    options.binary_location = str(prefix / "bin/FirefoxApp/firefox")
    options.add_argument("-headless")
    options.set_preference("network.dns.disabled", True)
    settings = {
        "PATH": os.defpath,
        "HOME": str(home),
        "LD_LIBRARY_PATH": str(prefix / "lib"),
        "FONTCONFIG_PATH": str(prefix / "etc/fonts"),
    }
    service = webdriver.FirefoxService(str(prefix / "bin/geckodriver"), env=settings)
    with webdriver.Firefox(options, service) as driver:
        driver.set_window_size(1280, 900)
        yield driver


def settle(driver):
    """Waits until the page shows what its address asks for."""
    shown = "return document.querySelector('main').dataset.shows === location.hash"
    WebDriverWait(driver, 60, 0.02).until(lambda driver: driver.execute_script(shown))


def open_framed(driver, file, fragment="", width=1200, scheme="light"):
    """Shows a page at any width and in either colour scheme, inside a frame.
    Firefox's window cannot be as narrow as a phone, and a frame's page takes the frame's scheme."""
    style = f"width: {width}px; height: 780px; border: 0; color-scheme: {scheme}"
    frame = f'<iframe src="{html.escape(file.name + fragment)}" style="{style}"></iframe>'
    (outer := file.with_name("framed.html")).write_text(f"<!doctype html>{frame}")
    driver.get("about:blank")
    driver.get(outer.as_uri())
    driver.switch_to.frame(driver.find_element(By.TAG_NAME, "iframe"))
    settle(driver)


def visit(driver, file, fragment="", **framing):
    if framing:
        open_framed(driver, file, fragment, **framing)
    else:
        driver.get("about:blank")
        driver.get(file.as_uri() + fragment)
        settle(driver)
    return driver


def texts(driver, selector):
    return [found.text for found in driver.find_elements(By.CSS_SELECTOR, selector)]


def press(driver, *keys):
    ActionChains(driver, duration=0).send_keys(*keys).perform()
    settle(driver)
