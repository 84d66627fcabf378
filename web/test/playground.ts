import { test as base, expect, type Locator, type Page } from "@playwright/test";
import { en } from "./texts";

export { en, expect };

/** The page as a visitor uses it. Controls without a test id are found by their names in the English table. */
export class Playground {
  readonly board: Locator;
  readonly cells: Locator;
  readonly answer: Locator;
  readonly message: Locator;
  readonly walls: Locator;
  readonly showAnswer: Locator;

  constructor(readonly page: Page) {
    this.board = page.getByTestId("board");
    this.cells = this.board.locator("[data-cell]");
    this.answer = page.getByTestId("answer");
    this.message = page.getByTestId("message");
    this.walls = page.getByTestId("walls");
    this.showAnswer = page.getByRole("switch", { name: en.solve.showAnswer });
  }

  cell(row: number, col: number): Locator {
    return this.board.locator(`[data-cell="${row},${col}"]`);
  }

  marked(mark: string): Locator {
    return this.board.locator(`[data-mark="${mark}"]`);
  }

  button(name: string): Locator {
    return this.page.getByRole("button", { name, exact: true });
  }

  click(testId: string): Promise<void> {
    return this.page.getByTestId(testId).click();
  }

  async choose(menu: string, item: string): Promise<void> {
    await this.button(menu).click();
    await this.page.locator(":popover-open").getByRole("button", { name: item }).click();
  }

  /** Another tab of the same browser. */
  async tab(fragment = ""): Promise<Playground> {
    const other = new Playground(await this.page.context().newPage());
    await other.open(fragment);
    return other;
  }

  /** Opens My boards. */
  async saved(): Promise<Locator> {
    await this.click("my-boards");
    await expect(
      this.page.getByRole("dialog").getByRole("listitem").or(this.page.getByText(en.saved.none)).first(),
    ).toBeVisible();
    return this.page.getByTestId("saved-board");
  }

  /** Expects exactly these in My boards, newest first, by opening each in turn. */
  async expectSaved(...boards: string[]): Promise<void> {
    for (const [index, board] of boards.entries()) {
      const entries = await this.saved();
      await expect(entries).toHaveCount(boards.length);
      await entries.nth(index).click();
      await this.expectBoard(board);
    }
  }

  /** Loads the page afresh, even where only the fragment differs. */
  async open(fragment = ""): Promise<void> {
    if (this.page.url() !== "about:blank") await this.page.goto("about:blank");
    await this.page.goto(`/${fragment}`);
    await expect(this.answer).toHaveAttribute("data-state", /proved|none/);
  }

  async changeFragment(fragment: string): Promise<void> {
    await this.page.evaluate(async (hash) => {
      const changed = new Promise((resolve) => addEventListener("hashchange", resolve, { once: true }));
      location.hash = hash;
      await changed;
    }, fragment);
  }

  /** Waits until the address bar holds a link. */
  async fragment(): Promise<string> {
    await this.page.waitForFunction(() => location.hash !== "");
    return this.page.evaluate(() => location.hash);
  }

  /** Drags in one pointer move, as a fast hand does. */
  async drag(from: Locator, to: Locator): Promise<void> {
    await from.hover();
    await this.page.mouse.down();
    await to.hover();
    await this.page.mouse.up();
  }

  importFile(...contents: (string | Buffer)[]): Promise<void> {
    const files = contents.map((content, index) => ({
      name: `board${index + 1}.txt`,
      mimeType: "text/plain",
      buffer: Buffer.from(content),
    }));
    return this.page.getByTestId("open-file").setInputFiles(files);
  }

  async paste(text: string): Promise<void> {
    await this.page.evaluate((content) => navigator.clipboard.writeText(content), text);
    await this.page.keyboard.press("Control+V");
  }

  async share(): Promise<string> {
    await this.click("share");
    await expect(this.page.getByTestId("share-link")).toHaveValue(/#/);
    return this.page.getByTestId("share-link").inputValue();
  }

  clipboard(): Promise<string> {
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  /** The drawn cells, in the notation of boards.ts. */
  drawn(): Promise<string> {
    return this.board.evaluate((board) => {
      const values = (row: Element): string =>
        Array.from(row.querySelectorAll<HTMLElement>("[data-cell]"), (cell) => cell.dataset.value).join(" ");
      return Array.from(board.querySelectorAll("[role=row]"), values).join("/");
    });
  }

  async expectBoard(board: string): Promise<void> {
    await expect.poll(() => this.drawn(), { intervals: [20, 50, 100] }).toBe(board);
  }

  async expectAnswer(value: number): Promise<void> {
    await expect(this.answer).toHaveAttribute("data-value", String(value));
    await expect(this.answer).toHaveAttribute("data-state", "proved");
  }

  async expectError(words: string | RegExp): Promise<void> {
    await expect(this.message).toHaveAttribute("data-kind", "error");
    await expect(this.message).toContainText(words);
  }
}

/** Every test also fails on an uncaught error, a breach of the security policy or a request to another origin. */
export const test = base.extend<{ yard: Playground }>({
  permissions: ["clipboard-read", "clipboard-write"],
  yard: async ({ page, context, baseURL }, use) => {
    const faults: string[] = [];
    context.on("weberror", (error) => faults.push(String(error.error())));
    context.on("console", (line) => {
      if (line.text().includes("Content Security Policy")) faults.push(line.text());
    });
    context.on("request", (request) => {
      const { protocol, origin } = new URL(request.url());
      if (protocol !== "blob:" && origin !== new URL(String(baseURL)).origin)
        faults.push(`request to ${request.url()}`);
    });
    await use(new Playground(page));
    expect(faults).toEqual([]);
  },
});
