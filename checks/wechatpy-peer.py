"""Plays WeChat with wechatpy: one JSON request a line on standard input, one JSON result a line on standard output."""

import json
import sys
import time
import urllib.parse
import urllib.request

from wechatpy.crypto import WeChatCrypto
from wechatpy.replies import deserialize_reply
from wechatpy.utils import WeChatSigner
import xmltodict

NONCE = "415670741"


def signature(*values: str) -> str:
    signer = WeChatSigner()
    signer.add_data(*values)
    return signer.signature


def exchange(url: str, account: dict, message: dict) -> dict:
    crypto = WeChatCrypto(account["token"], account["aes_key"], account["app_id"])
    timestamp = str(int(time.time()))
    sealed = crypto.encrypt_message(xmltodict.unparse({"xml": message}, full_document=False), NONCE, timestamp)
    query = urllib.parse.urlencode(
        {
            "signature": signature(account["token"], timestamp, NONCE),
            "timestamp": timestamp,
            "nonce": NONCE,
            "encrypt_type": "aes",
            "msg_signature": xmltodict.parse(sealed)["xml"]["MsgSignature"],
        }
    )
    request = urllib.request.Request(f"{url}?{query}", sealed.encode(), {"content-type": "text/xml"})
    # The server is on loopback, which a proxy in the environment would not reach.
    body = urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request).read().decode()
    envelope = xmltodict.parse(body)["xml"]
    reply = deserialize_reply(
        crypto.decrypt_message(body, envelope["MsgSignature"], envelope["TimeStamp"], envelope["Nonce"])
    )
    return {"type": reply.type, "to": reply.target, "from": reply.source, "text": reply.content}


for line in sys.stdin:
    print(json.dumps(exchange(**json.loads(line))), flush=True)
