let frame: HTMLIFrameElement | null = null;

/**
 * Opens the print dialog on a report, in a hidden frame that runs no script.
 * The frame stays until the next report, since some browsers go on reading it after `print` has returned.
 */
export async function printHtml(html: string, fileStem: string): Promise<void> {
  frame?.remove();
  const printed = document.createElement('iframe');
  frame = printed;
  printed.sandbox.add('allow-same-origin', 'allow-modals');
  printed.style.cssText = 'position: fixed; inset: 0; width: 0; height: 0; border: 0';
  printed.ariaHidden = 'true';
  printed.tabIndex = -1;
  printed.srcdoc = html;
  await new Promise((resolve) => {
    printed.onload = resolve;
    document.body.append(printed);
  });

  // Save as PDF takes the file's name from the tab's title.
  const { title } = document;
  document.title = fileStem;
  printed.contentWindow?.print();
  document.title = title;
  window.focus();
}
