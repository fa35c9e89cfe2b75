"""Stands in for `tailscale` and `cloudflared`: it prints what they print, and then becomes Caddy, on loopback.

It runs in a folder whose `plan.json` says what each start is to do, and it adds each start to `starts`.
"""

import json
import os
import signal
import sys
from pathlib import Path

folder, name, *arguments = sys.argv[1:]
os.chdir(folder)
plan = json.loads(Path("plan.json").read_text())

if (name, arguments) == ("tailscale", ["status", "--json"]):
    print(json.dumps({"Version": "1.86.2", "BackendState": plan["tailscale"]}, indent=2))
    sys.exit()

*flags, target = arguments
assert flags == {"tailscale": ["funnel"]}.get(name, ["tunnel", "--no-autoupdate", "--config", os.devnull, "--url"])
with Path("starts").open("a") as starts:
    print(name, os.getpid(), file=starts)
number = len(Path("starts").read_text().splitlines())
outcome = plan["outcomes"][number - 1]


def log(level, message):
    print(f"2026-01-16T08:32:54Z {level} {message}", file=sys.stderr, flush=True)


if name == "tailscale":
    print("\nFunnel is not enabled on your tailnet.\nTo enable, visit:")
    print("\n         https://login.tailscale.com/f/funnel?node=n1\n\nSuccess.", flush=True)
    if outcome == "refused":
        sys.exit("sending serve config: Access denied: serve config denied")
    print(f"Available on the internet:\n\nhttps://pub.tail1234.ts.net/\n|-- proxy {target}\n")
    print("Press Ctrl+C to exit.", flush=True)
else:
    log("ERR", f"Configuration file {os.devnull} was empty")
    log("INF", "Thank you for trying Cloudflare Tunnel. … (https://www.cloudflare.com/website-terms/), …")
    log("INF", "Requesting new quick Tunnel on trycloudflare.com...")
    if outcome == "offline":
        sys.exit('failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": no such host')
    heading = "Your quick Tunnel has been created! Visit it at (it may take some time to be reachable):"
    rule, address = f"+{'-' * (len(heading) + 4)}+", f"https://some-words-{number}.trycloudflare.com"
    for line in rule, f"|  {heading}  |", f"|  {address:{len(heading)}}  |", rule:
        log("INF", line)
    log("INF", "Registered tunnel connection connIndex=0 event=0 location=ams01 protocol=quic")
    if outcome == "expired":
        signal.signal(signal.SIGTERM, signal.SIG_IGN)
        log("ERR", 'Register tunnel error from server side error="Unauthorized: Tunnel not found" connIndex=0')
        signal.pause()

# Cloudflare adds to the X-Forwarded-For that it is sent, and Tailscale replaces it.
Path("Caddyfile").write_text(f"""{{
    admin off
    auto_https off
    default_bind 127.0.0.1
    log {{
        output discard
    }}
}}
https://:{plan["port"]} {{
    tls cert.pem key.pem
    reverse_proxy {target} {{
        {"trusted_proxies 0.0.0.0/0" if name == "cloudflared" else ""}
    }}
}}
""")
os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stderr.fileno())
os.execve(plan["caddy"], ["caddy", "run"], {"HOME": folder})
