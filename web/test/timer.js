// Times calls of the built package in Chromium, by the CPU time of the page's thread, which other
// work on the machine changes little.

/** A fresh page, so that its first call runs code that the browser has not optimised yet. */
export async function timer(browser, url, entry) {
  const page = await browser.newPage();
  await page.goto(url);
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const clock = async () => {
    const { metrics } = await session.send("Performance.getMetrics");
    return metrics.find(({ name }) => name === "ThreadTime").value * 1000;
  };
  /** The milliseconds of one call. */
  const time = async (verb, argument) => {
    const call = `${verb}(${JSON.stringify(argument)})`;
    const expression = `import("./${entry}.js").then((entry) => entry.${call})`;
    const start = await clock();
    const { exceptionDetails } = await session.send("Runtime.evaluate", {
      expression,
      awaitPromise: true,
    });
    if (exceptionDetails) throw new Error(`${call} failed`);
    return Math.round((await clock()) - start);
  };
  return { time, close: () => page.close() };
}
