// The bearer token, which every tab shares. Where storage is refused, it lasts for this page.

export const TOKEN_KEY = "baghbakri.token";

let remembered = null;

export function readToken() {
  try {
    return localStorage.getItem(TOKEN_KEY) ?? remembered;
  } catch {
    return remembered;
  }
}

export function writeToken(token) {
  try {
    if (token) localStorage.setItem(TOKEN_KEY, token);
    else localStorage.removeItem(TOKEN_KEY);
    remembered = null;
  } catch {
    remembered = token;
  }
}
